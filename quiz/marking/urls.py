from django.urls import path

from quiz.marking import views

app_name = "marking"
urlpatterns = [
    path("marking/", views.queue, name="queue"),
    path("marking/decide/", views.decide, name="decide"),
    path("marking/tries/<slug:attempt_id>/", views.attempt, name="attempt"),
    path("assignments/<slug:assignment_id>/marking/", views.queue, name="assignment"),
]

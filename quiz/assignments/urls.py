from django.urls import path

from quiz.assignments import views

app_name = "assignments"
urlpatterns = [
    path("assign/", views.new, name="new"),
    path("assignments/<slug:assignment_id>/edit/", views.edit, name="edit"),
    path("assignments/<slug:assignment_id>/close/", views.close, name="close"),
    path("assignments/<slug:assignment_id>/delete/", views.delete, name="delete"),
    path("work/", views.work, name="work"),
    path("work/<slug:assignment_id>/", views.brief, name="brief"),
    path("work/<slug:assignment_id>/start/", views.start, name="start"),
]

from django.urls import path

from quiz.review import views

app_name = "review"
urlpatterns = [
    path("review/", views.today, name="today"),
    path("review/anki/", views.anki, name="anki"),
    path("review/cards/<slug:card_id>/", views.answer, name="answer"),
    path("review/cards/<slug:card_id>/grade/", views.grade, name="grade"),
    path("review/cards/<slug:card_id>/drop/", views.drop, name="drop"),
]

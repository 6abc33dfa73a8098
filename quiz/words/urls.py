from django.urls import path

from quiz.words import views

app_name = "words"
urlpatterns = [
    path("words/", views.saved, name="saved"),
    path("words/in/<slug:text_id>/", views.look_up, name="look_up"),
    path("words/<slug:word_id>/", views.edit, name="edit"),
    path("words/<slug:word_id>/delete/", views.delete, name="delete"),
]

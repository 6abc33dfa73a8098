from django.urls import path

from quiz.exports import views

app_name = "exports"
urlpatterns = [
    path("quizzes/<slug:quiz_id>/export/", views.choose, name="choose"),
    path("quizzes/<slug:quiz_id>/export/<slug:name>/", views.file, name="file"),
    path("quizzes/<slug:quiz_id>/worksheet/", views.worksheet, name="worksheet"),
    path("quizzes/<slug:quiz_id>/answer-key/", views.answer_key, name="answer_key"),
]

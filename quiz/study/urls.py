from django.urls import path

from quiz.study import views

app_name = "study"
urlpatterns = [
    path("", views.home, name="home"),
    path("new/", views.create, name="create"),
    path("library/", views.library, name="library"),
    path("library/<slug:text_id>/", views.text, name="text"),
    path("library/<slug:text_id>/quiz/", views.quiz_text, name="quiz_text"),
    path("quizzes/<slug:quiz_id>/take/", views.take, name="take"),
    path("quizzes/<slug:quiz_id>/more/", views.more, name="more"),
    path("writing/<slug:job_id>/retry/", views.retry_writing, name="retry_writing"),
    path("writing/<slug:job_id>/stop/", views.stop_writing, name="stop_writing"),
    path("attempts/<slug:attempt_id>/hint/<slug:question_id>/", views.hint, name="hint"),
]

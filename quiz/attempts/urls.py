from django.urls import path

from quiz.attempts import views

app_name = "attempts"
urlpatterns = [
    path("attempts/<slug:attempt_id>/", views.resume, name="resume"),
    path("attempts/<slug:attempt_id>/<int:number>/", views.question, name="question"),
    path("attempts/<slug:attempt_id>/<int:number>/progress/", views.progress, name="progress"),
    path("attempts/<slug:attempt_id>/answer/<slug:revision_id>/", views.answer, name="answer"),
    path("attempts/<slug:attempt_id>/results/", views.results, name="results"),
    path("attempts/<slug:attempt_id>/finish/", views.finish, name="finish"),
    path("attempts/<slug:attempt_id>/retry/", views.retry, name="retry"),
    path("answers/<slug:response_id>/dispute/", views.dispute, name="dispute"),
]

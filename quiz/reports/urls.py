from django.urls import path

from quiz.reports import views

app_name = "reports"
urlpatterns = [
    path("teach/", views.home, name="home"),
    path("assignments/<slug:assignment_id>/", views.assignment, name="assignment"),
    path("assignments/<slug:assignment_id>/questions/", views.questions, name="questions"),
    path("classes/<slug:class_id>/gradebook/", views.gradebook, name="gradebook"),
    path("classes/<slug:class_id>/gradebook.<slug:ending>", views.download, name="download"),
    path("pupils/<slug:member_id>/", views.pupil, name="pupil"),
]

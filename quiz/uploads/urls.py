from django.urls import path

from quiz.uploads import views

app_name = "uploads"
urlpatterns = [
    path("uploads/<slug:upload_id>/", views.review, name="review"),
    path("uploads/<slug:upload_id>/undo/", views.undo_edits, name="undo_edits"),
    path("uploads/<slug:upload_id>/delete/", views.delete, name="delete"),
]

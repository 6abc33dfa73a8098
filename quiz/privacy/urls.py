from django.urls import path

from quiz.privacy import views

app_name = "privacy"
urlpatterns = [
    path("my-data/", views.my_data, name="my_data"),
    path("my-data/download/", views.download, name="download"),
    path("my-data/delete/", views.delete_account, name="delete_account"),
    path("library/<slug:text_id>/delete/", views.delete_text, name="delete_text"),
    path("admin/people/<slug:user_id>/delete/", views.delete_user, name="delete_user"),
]

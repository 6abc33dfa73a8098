from django.urls import path

from quiz.tables import views

app_name = "tables"
urlpatterns = [
    path("tables/new/", views.new, name="new"),
    path("tables/<slug:table_id>/", views.review, name="review"),
    path("tables/<slug:table_id>/again/", views.read_again, name="read_again"),
    path("tables/<slug:table_id>/delete/", views.delete, name="delete"),
]

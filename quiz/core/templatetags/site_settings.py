from django import template

from quiz.core.models import site_settings

register = template.Library()
register.simple_tag(site_settings)

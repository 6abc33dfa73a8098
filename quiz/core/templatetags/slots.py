"""`{% slot "name" %}` renders each template in templates/slots/name/, in file name order.

An app adds to another app's page by adding a file, with no import in either direction.
"""

from functools import cache

from django import template
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@cache
def slot_templates(name: str) -> list[str]:
    files = settings.SLOTS_DIR.glob(f"{name}/*.html")
    return sorted(f"slots/{name}/{file.name}" for file in files)


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    assert context.template is not None
    load = context.template.engine.get_template
    parts = []
    for path in slot_templates(name):
        with context.push():
            parts.append(load(path).render(context))
    return mark_safe("".join(parts).strip())

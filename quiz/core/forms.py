from django.forms.renderers import TemplatesSetting


class FormRenderer(TemplatesSetting):
    """Makes `{{ form }}` and `{{ field.as_field_group }}` follow the design system."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"

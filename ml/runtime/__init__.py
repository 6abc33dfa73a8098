"""The one place that knows model names, revisions, downloads, conversion, devices and threads."""

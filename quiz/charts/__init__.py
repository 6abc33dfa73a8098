"""Charts drawn on the server as SVG, for any app to use."""

"""The admin's pages for running the site, and backup and restore."""

"""What every app shares: public ids, site settings, template slots and form rendering."""

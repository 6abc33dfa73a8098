"""What every app shares: public ids, template slots and form rendering."""

"""Files and web addresses: read on the ingest queue, then checked and cut before a quiz."""

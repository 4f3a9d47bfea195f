"""Brings the data of earlier releases into today's format. Nothing else reads an older form."""

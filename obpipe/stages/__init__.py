"""Pipeline stages. They meet only through the layers of a document."""

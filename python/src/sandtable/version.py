"""The release of Sandtable. A test holds it equal to the version in `package.json`."""

__version__ = "2.0.0"

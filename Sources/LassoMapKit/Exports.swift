// An app that imports LassoMapKit has the controller too.
@_exported import LassoControl

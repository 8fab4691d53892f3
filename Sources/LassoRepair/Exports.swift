@_exported import LassoGeometry

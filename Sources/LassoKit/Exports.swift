@_exported import LassoGeometry
@_exported import LassoRecognition
@_exported import LassoRepair

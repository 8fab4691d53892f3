@_exported import LassoRepair

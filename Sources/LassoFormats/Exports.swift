@_exported import LassoStored

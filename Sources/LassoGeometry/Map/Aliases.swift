/// ``Point``, for a file that also imports GEOSwift or Turf.
public typealias LassoPoint = Point
/// ``Position``, for a file that also imports another geometry library.
public typealias LassoPosition = Position
/// ``Viewport``, for a file that also imports Mapbox's SDK.
public typealias LassoViewport = Viewport
/// ``JSONValue``, for a file that also imports Turf.
public typealias LassoJSONValue = JSONValue
/// ``JSONObject``, for a file that also imports Turf.
public typealias LassoJSONObject = JSONObject

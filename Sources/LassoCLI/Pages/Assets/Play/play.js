// Passes touches to the engine and paints what it answers. All geometry is decided on the other side of the socket.
import "./choices.js";
import "./files.js";
import "./fingers.js";
import "./inspector.js";
import "./keys.js";
import "./repairs.js";
import "./sketch.js";
import { connect } from "./link.js";

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
connect(navigation.type === "reload");

// Passes touches to the engine and paints what it answers. All geometry is decided on the other side of the socket.
import "./choices.js";
import "./files.js";
import "./fingers.js";
import "./inspector.js";
import "./keys.js";
import "./list.js";
import "./picture.js";
import "./plan.js";
import "./repairs.js";
import "./search.js";
import "./sketch.js";
import "./streets.js";
import { connect } from "./link.js";

connect();

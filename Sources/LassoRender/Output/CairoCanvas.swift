#if LASSO_PNG
    import CCairo
    import LassoKit

    /// A Cairo image surface that carries out drawing steps.
    final class CairoCanvas {
        private let surface: OpaquePointer?
        private let context: OpaquePointer?
        /// Cairo's fixed-point numbers overflow far outside the picture, so paths are cut to this box first.
        private let window: Box

        init(width: Int32, height: Int32, scale: Double) throws {
            surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height)
            context = cairo_create(surface)
            window = Box(x: 0, y: 0, width: Double(width) / scale, height: Double(height) / scale).expanded(by: 2_000)
            cairo_scale(context, scale, scale)
            cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD)
            cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND)
            cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
            try check(cairo_status(context), "the picture could not be made")
        }

        deinit {
            cairo_destroy(context)
            cairo_surface_destroy(surface)
        }

        func draw(_ step: DrawingStep) throws {
            switch step {
            case .path(let paths, let closed, let style, _): draw(paths, closed: closed, style: style)
            case .label(let label): draw(label)
            case .image(let image, let origin, let across, let down):
                try draw(image, origin: origin, across: across, down: down)
            }
        }

        func png() throws -> [UInt8] {
            try check(cairo_status(context), "the picture could not be drawn")
            var bytes: [UInt8] = []
            let status = withUnsafeMutablePointer(to: &bytes) { bytes in
                let append: cairo_write_func_t = { bytes, data, count in
                    bytes?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(
                        start: data, count: Int(count))
                    return CAIRO_STATUS_SUCCESS
                }
                return cairo_surface_write_to_png_stream(surface, append, bytes)
            }
            try check(status, "the PNG could not be written")
            return bytes
        }

        private func draw(_ paths: [[Point]], closed: Bool, style: OverlayStyle) {
            for path in paths {
                cairo_new_sub_path(context)
                for point in path.clipped(to: window) { cairo_line_to(context, point.x, point.y) }
                if closed { cairo_close_path(context) }
            }
            use(closed ? style.fill : .clear)
            cairo_fill_preserve(context)
            use(style.stroke)
            cairo_set_line_width(context, style.lineWidth)
            cairo_stroke(context)
        }

        private func draw(_ label: Label) {
            let text = String(label.text.unicodeScalars.filter { !$0.properties.isNoncharacterCodePoint })
            // Pango shapes each script, and takes a letter from another font where this one lacks it.
            let layout = pango_cairo_create_layout(context)
            let font = pango_font_description_from_string(label.isBold ? "Helvetica Bold" : "Helvetica")
            defer {
                pango_font_description_free(font)
                g_object_unref(UnsafeMutableRawPointer(layout))
            }
            let unit = Double(PANGO_SCALE)
            pango_font_description_set_absolute_size(font, label.size * unit)
            pango_context_set_round_glyph_positions(pango_layout_get_context(layout), 0)
            pango_layout_set_font_description(layout, font)
            pango_layout_set_text(layout, text, -1)
            var width: Int32 = 0
            pango_layout_get_size(layout, &width, nil)
            let baseline = Double(pango_layout_get_baseline(layout)) / unit
            cairo_move_to(context, label.anchor.x - Double(width) / unit / 2, label.anchor.y - baseline)
            pango_cairo_layout_path(context, layout)
            use(label.hasHalo ? .white : .clear)
            cairo_set_line_width(context, 3)
            cairo_stroke_preserve(context)
            use(label.color)
            cairo_fill(context)
        }

        private func draw(_ image: SnapshotImage, origin: Point, across: Vector, down: Vector) throws {
            guard image.isPNG else {
                throw LassoError(
                    "PNG output cannot draw a JPEG image: convert it to PNG, or write SVG", code: .unsupported)
            }
            var unread = image.bytes[...]
            let picture = withUnsafeMutablePointer(to: &unread) { unread in
                let read: cairo_read_func_t = { unread, data, count in
                    guard let unread = unread?.assumingMemoryBound(to: ArraySlice<UInt8>.self),
                        unread.pointee.count >= count
                    else { return CAIRO_STATUS_READ_ERROR }
                    _ = UnsafeMutableBufferPointer(start: data, count: Int(count)).update(from: unread.pointee)
                    unread.pointee = unread.pointee.dropFirst(Int(count))
                    return CAIRO_STATUS_SUCCESS
                }
                return cairo_image_surface_create_from_png_stream(read, unread)
            }
            defer { cairo_surface_destroy(picture) }
            guard cairo_surface_status(picture) == CAIRO_STATUS_SUCCESS else {
                throw LassoError("the image is unreadable: its PNG data is damaged")
            }
            guard abs(across.cross(down)) > 0.01 else { return }
            let width = Double(cairo_image_surface_get_width(picture))
            let height = Double(cairo_image_surface_get_height(picture))
            var matrix = cairo_matrix_t(
                xx: across.dx / width, yx: across.dy / width, xy: down.dx / height, yy: down.dy / height, x0: origin.x,
                y0: origin.y)
            cairo_save(context)
            cairo_transform(context, &matrix)
            cairo_set_source_surface(context, picture, 0, 0)
            cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD)
            cairo_rectangle(context, 0, 0, width, height)
            cairo_fill(context)
            cairo_restore(context)
        }

        private func use(_ color: OverlayColor) {
            cairo_set_source_rgba(context, color.red, color.green, color.blue, color.opacity)
        }

        private func check(_ status: cairo_status_t, _ failure: String) throws {
            guard status != CAIRO_STATUS_SUCCESS else { return }
            throw LassoError("\(failure): \(String(cString: cairo_status_to_string(status)))")
        }
    }

    extension [Point] {
        /// The path with what lies outside a box pressed onto the box's edge, which leaves the inside as it was.
        fileprivate func clipped(to box: Box) -> [Point] {
            guard !allSatisfy(box.contains) else { return self }
            let split =
                prefix(1)
                + zip(self, dropFirst()).flatMap { start, end in
                    let step = end - start
                    let cuts = [
                        (box.minX - start.x) / step.dx, (box.maxX - start.x) / step.dx, (box.minY - start.y) / step.dy,
                        (box.maxY - start.y) / step.dy,
                    ]
                    return cuts.filter { 0 < $0 && $0 < 1 }.sorted().map { start.interpolated(to: end, at: $0) } + [end]
                }
            return split.map {
                Point(x: $0.x.clamped(to: box.minX...box.maxX), y: $0.y.clamped(to: box.minY...box.maxY))
            }
        }
    }
#endif

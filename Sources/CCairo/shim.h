#include <cairo.h>

// Pango's headers need flags that SwiftPM warns of in every build, so the few calls that labels use are declared here.
typedef struct PangoContext PangoContext;
typedef struct PangoFontDescription PangoFontDescription;
typedef struct PangoLayout PangoLayout;
enum { PANGO_SCALE = 1024 };

PangoLayout *pango_cairo_create_layout(cairo_t *cairo);
void pango_cairo_layout_path(cairo_t *cairo, PangoLayout *layout);
PangoFontDescription *pango_font_description_from_string(const char *text);
void pango_font_description_set_absolute_size(PangoFontDescription *font, double size);
void pango_font_description_free(PangoFontDescription *font);
void pango_context_set_round_glyph_positions(PangoContext *context, int rounds);
PangoContext *pango_layout_get_context(PangoLayout *layout);
void pango_layout_set_font_description(PangoLayout *layout, const PangoFontDescription *font);
void pango_layout_set_text(PangoLayout *layout, const char *text, int length);
void pango_layout_get_size(PangoLayout *layout, int *width, int *height);
int pango_layout_get_baseline(PangoLayout *layout);
void g_object_unref(void *object);

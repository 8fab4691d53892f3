#include <libxml/xmlversion.h>

// The system's ICU headers clash with Foundation's. They only add fields to a struct that is never used here.
#undef LIBXML_ICU_ENABLED

#include <libxml/parser.h>
#include <libxml/xmlerror.h>

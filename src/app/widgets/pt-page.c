#include "app/widgets/pt-page.h"

G_DEFINE_INTERFACE (PtPage, pt_page, GTK_TYPE_WIDGET)

static void
pt_page_default_init (PtPageInterface *iface)
{
}

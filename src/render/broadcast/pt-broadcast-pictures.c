#include "render/broadcast/pt-broadcast-pictures.h"

#include "render/broadcast/pt-color-table.h"
#include "render/broadcast/pt-grid-picture.h"
#include "render/broadcast/pt-rival-bars.h"
#include "render/broadcast/pt-set-table.h"
#include "render/broadcast/pt-timeline.h"

GPtrArray *
pt_broadcast_list_pictures (const PtBroadcastDiagram *diagram)
{
  static const PtChart *const charts[] = { &pt_chart_grid, &pt_chart_timeline, &pt_chart_rivals,
                                           &pt_chart_sets, &pt_chart_colors };
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) pt_picture_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (charts); i++)
    if (!diagram->is_hidden || charts[i]->dup_csv == NULL)
      g_ptr_array_add (pictures, pt_broadcast_diagram_dup_picture (diagram, charts[i]));
  return pictures;
}

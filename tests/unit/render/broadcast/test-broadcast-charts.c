#include "model/machine/pt-topology-examples.h"
#include "render/broadcast/pt-color-table.h"
#include "render/broadcast/pt-grid-picture.h"
#include "render/broadcast/pt-rival-bars.h"
#include "render/broadcast/pt-set-table.h"
#include "render/broadcast/pt-timeline.h"
#include "support/pt-test-grids.h"

static const PtChart *const charts[] = { &pt_chart_grid, &pt_chart_timeline, &pt_chart_rivals,
                                         &pt_chart_sets, &pt_chart_colors };
static const PtRect box = { 10, 20, 620, 340 };

static PtBroadcastDiagram
make_diagram (const PtTopology *topology, PtBroadcast algorithm, const PtCosts *costs)
{
  PtBroadcastDiagram diagram = { .replay =
                                     pt_replay_new (topology, algorithm, 0, costs, NULL, NULL) };

  for (PtBroadcast each = 0; each < PT_BROADCAST_OPTIMAL; each++)
    pt_rivals_time (&diagram.rivals, topology, each, 0, costs, NULL);
  return diagram;
}

static void
assert_inside (PtRect inner, PtRect outer)
{
  outer = pt_rect_grow (outer, 1e-6);
  g_assert_true (pt_rect_contains (outer, (PtPoint){ inner.x, inner.y }));
  g_assert_true (
      pt_rect_contains (outer, (PtPoint){ inner.x + inner.width, inner.y + inner.height }));
}

static void
test_every_process_and_handle_can_be_clicked (void)
{
  PtRandom random = { 1 };
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  for (guint trial = 0; trial < 90; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, 60);
      PtGridShape shape = trial % 3 == 0 ? PT_GRID_TREE : PT_GRID_BOXES;
      g_autoptr (PtGridLayout) layout =
          pt_grid_layout_new (topology, shape, trial % 3 == 1, &style, box);

      for (guint i = 0; i < layout->items->len; i++)
        {
          const PtGridItem *item = &g_array_index (layout->items, PtGridItem, i);

          assert_inside (item->box, box);
          if (item->kind != PT_GRID_ITEM_CLUSTER)
            g_assert_true (pt_grid_layout_hit (layout, pt_rect_get_centre (item->box)) == item);
        }
      for (guint rank = 0; shape == PT_GRID_BOXES && rank < topology->n_ranks; rank++)
        for (guint32 c = topology->home[rank]; c != PT_NONE; c = topology->clusters[c].parent)
          assert_inside (pt_grid_layout_find (layout, PT_GRID_ITEM_RANK, rank)->box,
                         layout->boxes[c]);
    }
}

static void
test_sites_have_room_for_names_among_hundreds (void)
{
  g_autoptr (PtTopology) topology = pt_topology_new_spread (300);
  g_autoptr (PtGridLayout) layout = NULL;
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  layout = pt_grid_layout_new (topology, PT_GRID_BOXES, FALSE, &style, box);
  g_assert_cmpfloat (PT_GRID_HEADER * layout->radius, <, 8);
  g_assert_cmpfloat (layout->site_header, >, 11);
}

/* Cairo fails for good once it is given a number that is not finite. */
static void
test_odd_diagrams_draw_in_any_room (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 64, 64);
  cairo_t *cr = cairo_create (surface);
  PtRandom random = { 2 };
  PtStyle style;

  for (guint trial = 0; trial < 30; trial++)
    {
      g_autoptr (PtTopology) topology =
          trial < 3 ? pt_topology_new_spread (1 + trial * PT_MAX_DRAWN_RANKS / 2)
                    : random_topology (&random, 20);
      PtCosts costs = trial % 7 == 3 ? (PtCosts){ 0 } : random_costs (&random);
      PtBroadcastDiagram diagram = make_diagram (topology, trial % PT_BROADCAST_OPTIMAL, &costs);

      pt_style_init (&style, trial % 16, NULL, 0);
      diagram.position = pt_random_unit (&random) * diagram.replay->n_steps;
      diagram.shape = trial % 2;
      diagram.is_stretched = trial % 3 == 0;
      for (gsize i = 0; i < G_N_ELEMENTS (charts); i++)
        charts[i]->draw (&diagram, cr, &style, trial % 5 == 4 ? (PtRect){ 0, 0, 1, 1 } : box);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      g_assert_cmpuint (pt_timeline_hit (&diagram, &style, box, box.x + 2 * box.width), <=,
                        diagram.replay->n_steps);
      pt_broadcast_diagram_clear (&diagram);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static GBytes *
encode (const PtBroadcastDiagram *diagram, const PtChart *chart, PtPictureFormat format)
{
  g_autoptr (PtPicture) picture = pt_broadcast_diagram_dup_picture (diagram, chart);
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  return pt_picture_encode (picture, &style, format, NULL);
}

static void
test_pictures_follow_the_position (void)
{
  static const char csv[] =
      "from,to,level,start_ns,sent_ns,arrival_ns\n0,4,0,0,1048596000,1058596000\n";
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  PtCosts costs = pt_costs_get_default ();
  PtBroadcastDiagram diagram = make_diagram (topology, PT_BROADCAST_MULTILEVEL, &costs);
  g_autoptr (GBytes) table = encode (&diagram, &pt_chart_timeline, PT_PICTURE_CSV);

  g_assert_cmpmem (g_bytes_get_data (table, NULL), sizeof csv - 1, csv, sizeof csv - 1);
  for (gsize i = 0; i < G_N_ELEMENTS (charts); i++)
    {
      PtBroadcastDiagram later = diagram;
      g_autoptr (GBytes) before = encode (&diagram, charts[i], PT_PICTURE_PNG);
      g_autoptr (GBytes) after = NULL;

      later.position = 3;
      after = encode (&later, charts[i], PT_PICTURE_PNG);
      g_assert_true (g_bytes_equal (before, after) == (charts[i] == &pt_chart_rivals));
    }
  pt_broadcast_diagram_clear (&diagram);
}

/* Returns: (transfer full): all that pointing at the grid and the timeline tells. */
static char *
dup_all_tooltips (const PtBroadcastDiagram *diagram)
{
  g_autoptr (PtGridLayout) layout = NULL;
  GString *all = g_string_new (NULL);
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  layout = pt_grid_layout_new (diagram->replay->topology, diagram->shape, FALSE, &style, box);
  for (int y = 0; y < box.height; y += 9)
    for (int x = 0; x < box.width; x += 19)
      {
        PtPoint point = { box.x + x, box.y + y };
        PtChartPart part = pt_chart_timeline.hit (diagram, &style, box, point);
        g_autofree char *grid = pt_grid_dup_tooltip (diagram, layout, point);
        g_autofree char *timeline =
            part.kind != 0 ? pt_chart_timeline.dup_tooltip (diagram, part) : NULL;

        if (grid != NULL)
          g_string_append_printf (all, "grid: %s\n", grid);
        if (timeline != NULL)
          g_string_append_printf (all, "timeline: %s\n", timeline);
      }
  return g_string_free (all, FALSE);
}

static void
test_pointing_explains_but_keeps_hidden_answers (void)
{
  static const char *const answers[] = { "grid: Send 1 of 11", "timeline: Send 1 of 11",
                                         "Has the data at 1161.5 ms" };
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  PtCosts costs = pt_costs_get_default ();
  PtBroadcastDiagram diagram = make_diagram (topology, PT_BROADCAST_MULTILEVEL, &costs);
  g_autofree char *shown = dup_all_tooltips (&diagram);
  g_autofree char *hidden = NULL;

  diagram.is_hidden = TRUE;
  hidden = dup_all_tooltips (&diagram);
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_assert_nonnull (strstr (shown, answers[i]));
      g_assert_null (strstr (hidden, answers[i]));
    }
  g_assert_nonnull (strstr (hidden, "grid: Level 0 · Wide area: a send takes 1058.6 ms"));
  pt_broadcast_diagram_clear (&diagram);
}

/* Two algorithms that send differently look alike until they start. */
static void
test_hidden_sends_are_not_drawn (void)
{
  g_autoptr (PtTopology) topology = pt_topology_new_paper ();
  PtCosts costs = pt_costs_get_default ();
  PtBroadcastDiagram flat = make_diagram (topology, PT_BROADCAST_FLAT, &costs);
  PtBroadcastDiagram multilevel = make_diagram (topology, PT_BROADCAST_MULTILEVEL, &costs);

  for (gboolean is_hidden = FALSE; is_hidden <= TRUE; is_hidden++)
    {
      g_autoptr (GBytes) first = NULL;
      g_autoptr (GBytes) second = NULL;

      flat.is_hidden = multilevel.is_hidden = is_hidden;
      first = encode (&flat, &pt_chart_grid, PT_PICTURE_PNG);
      second = encode (&multilevel, &pt_chart_grid, PT_PICTURE_PNG);
      g_assert_cmpint (g_bytes_equal (first, second), ==, is_hidden);
    }
  pt_broadcast_diagram_clear (&flat);
  pt_broadcast_diagram_clear (&multilevel);
}

static void
test_every_stop_is_hit_where_it_lies (void)
{
  static const PtChart *const tables[] = { &pt_chart_rivals, &pt_chart_sets, &pt_chart_colors };
  PtRandom random = { 3 };
  PtStyle style;

  pt_style_init (&style, PT_STYLE_LIGHT, NULL, 0);
  for (guint trial = 0; trial < 12; trial++)
    {
      g_autoptr (PtTopology) topology = random_topology (&random, 30);
      PtCosts costs = random_costs (&random);
      PtBroadcastDiagram diagram = make_diagram (topology, PT_BROADCAST_MULTILEVEL, &costs);
      const PtChart *chart = tables[trial % G_N_ELEMENTS (tables)];
      g_autoptr (GArray) stops = chart->list_stops (&diagram);

      g_assert_cmpuint (stops->len, >, 0);
      for (guint i = 0; i < stops->len; i++)
        {
          PtChartPart part = g_array_index (stops, PtChartPart, i);
          PtPoint centre = pt_rect_get_centre (chart->locate (&diagram, &style, box, part));
          g_autofree char *tooltip = chart->dup_tooltip (&diagram, part);

          g_assert_true (pt_chart_part_equal (chart->hit (&diagram, &style, box, centre), part));
          g_assert_cmpstr (tooltip, >, "");
        }
      pt_broadcast_diagram_clear (&diagram);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/broadcast-charts/every-process-and-handle-can-be-clicked",
                   test_every_process_and_handle_can_be_clicked);
  g_test_add_func ("/broadcast-charts/odd-diagrams-draw-in-any-room",
                   test_odd_diagrams_draw_in_any_room);
  g_test_add_func ("/broadcast-charts/pictures-follow-the-position",
                   test_pictures_follow_the_position);
  g_test_add_func ("/broadcast-charts/pointing-explains-but-keeps-hidden-answers",
                   test_pointing_explains_but_keeps_hidden_answers);
  g_test_add_func ("/broadcast-charts/hidden-sends-are-not-drawn", test_hidden_sends_are_not_drawn);
  g_test_add_func ("/broadcast-charts/every-stop-is-hit-where-it-lies",
                   test_every_stop_is_hit_where_it_lies);
  g_test_add_func ("/broadcast-charts/sites-have-room-for-names-among-hundreds",
                   test_sites_have_room_for_names_among_hundreds);
  return g_test_run ();
}

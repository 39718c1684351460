/* Prints what it costs to make, edit, write and read a grid of the given number of vertices. */

#include <malloc.h>

#include "document/pt-document-format.h"
#include "document/pt-document.h"

#define N_EDITS 20

static double
lap (void)
{
  static gint64 start;
  gint64 previous = start;

  start = g_get_monotonic_time ();
  return (double) (start - previous) / 1e3;
}

static double
get_heap_size (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return (double) (info.uordblks + info.hblkhd);
}

int
main (int argc, char **argv)
{
  guint n_vertices = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : 1000;
  PtRecipe recipe = pt_recipe_default (PT_FAMILY_GRID, n_vertices, 1);
  g_autoptr (PtContents) contents = NULL;
  g_autoptr (PtContents) read = NULL;
  g_autoptr (PtDocument) document = NULL;
  g_autoptr (GBytes) bytes = NULL;
  double heap;

  lap ();
  contents = pt_contents_generate (&recipe, NULL);
  g_print ("%u %g ", contents->graph->n_edges, lap ());

  document = pt_document_new (contents);
  pt_document_set_edge_weight (document, 0, 2, 7);
  heap = get_heap_size ();
  lap ();
  for (guint v = 1; v <= N_EDITS; v++)
    pt_document_set_edge_weight (document, v, v + 2, 7);
  g_print ("%g %g ", lap () / N_EDITS, (get_heap_size () - heap) / N_EDITS);

  bytes = pt_contents_write (contents);
  g_print ("%g ", lap ());
  read = pt_contents_read (bytes, "grid", NULL);
  g_print ("%g %g\n", lap (), (double) g_bytes_get_size (bytes) / 1e6);
  return read == NULL;
}

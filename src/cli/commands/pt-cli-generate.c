/* partita-cli generate: a seeded graph of a family. */

#include "base/pt-i18n.h"
#include "cli/pt-cli-json.h"
#include "cli/pt-cli-output.h"
#include "model/pt-generate.h"

typedef struct
{
  char *seed, *vertex_weights, *edge_weights, *kf, *density, *points, *output, *to;
} Flags;

static void
clear_flags (Flags *self)
{
  g_free (self->seed);
  g_free (self->vertex_weights);
  g_free (self->edge_weights);
  g_free (self->kf);
  g_free (self->density);
  g_free (self->points);
  g_free (self->output);
  g_free (self->to);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, clear_flags)

static gboolean
parse_family (const char *word, PtFamily *family, GError **error)
{
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *shown = g_utf8_make_valid (word, -1);

  if (pt_family_from_string (word, family))
    return TRUE;
  for (PtFamily each = 0; each < PT_N_FAMILIES; each++)
    g_string_append_printf (words, "%s%s", each > 0 ? ", " : "", pt_family_to_string (each));
  return pt_cli_refuse (error, _ ("There is no family “%s”. The families are %s."), shown,
                        words->str);
}

static gboolean
parse_range (const char *option, const char *text, PtRange *range, GError **error)
{
  const char *colon = text != NULL ? strchr (text, ':') : NULL;

  if (text == NULL || (pt_number_parse (text, colon ? colon - text : -1, TRUE, &range->least) &&
                       pt_number_parse (colon ? colon + 1 : text, -1, TRUE, &range->most)))
    return TRUE;
  return pt_cli_refuse (error, _ ("%s takes a weight, or a range such as 5:20, not “%s”"), option,
                        text);
}

static gboolean
parse_stencil (const char *text, const char *points, PtStencil *stencil, GError **error)
{
  static const PtAxis axes[] = { PT_AXIS_ROW, PT_AXIS_COLUMN, PT_AXIS_LAYER };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) sides = g_regex_split_simple (" *[xX×*] *", valid, 0, 0);
  guint64 number = 0;

  if (g_strv_length (sides) < 2 || g_strv_length (sides) > PT_N_AXES)
    return pt_cli_refuse (error, _ ("Give rows and columns, such as 16x16, or layers too: 8x8x8."));
  for (guint i = 0; i < PT_N_AXES && sides[i] != NULL; i++)
    {
      if (!pt_cli_parse_count (valid, sides[i], 1, PT_MAX_VERTICES, &number, error))
        return FALSE;
      stencil->size[axes[i]] = (guint) number;
    }

  number = pt_stencil_count_points (stencil);
  if (!pt_cli_parse_count ("--points", points, 5, 27, &number, error))
    return FALSE;
  stencil->diagonals = number != pt_stencil_count_points (stencil);
  return number == pt_stencil_count_points (stencil) ||
         pt_cli_refuse (error,
                        _ ("--points must be 5 or 9; or 7 or 27 if there are several layers."));
}

static gboolean
parse_size (const char *text, const Flags *flags, PtRecipe *recipe, GError **error)
{
  gboolean is_hypercube = recipe->family == PT_FAMILY_HYPERCUBE;
  guint64 count = 0;

  if (pt_family_has_stencil (recipe->family))
    return parse_stencil (text, flags->points, &recipe->stencil, error);
  if (flags->points != NULL || (recipe->family == PT_FAMILY_GRID && strchr (text, 'x') != NULL))
    return pt_cli_refuse (
        error, _ ("Only the families “stencil” and “torus” take rows, columns and --points."));
  if (!pt_cli_parse_count (is_hypercube ? _ ("The number of dimensions") : "N", text, 1,
                           is_hypercube ? PT_MAX_DIMENSIONS : PT_MAX_VERTICES, &count, error))
    return FALSE;
  *(is_hypercube ? &recipe->n_dimensions : &recipe->n_vertices) = (guint) count;
  return TRUE;
}

static gboolean
read_recipe (GStrv words, const Flags *flags, PtRecipe *recipe, GError **error)
{
  guint64 seed = 1;
  PtFamily family;

  if (!parse_family (words[0], &family, error) ||
      !pt_cli_parse_count ("--seed", flags->seed, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  *recipe = pt_recipe_default (family, 0, seed);

  if (flags->density != NULL && family != PT_FAMILY_COMPLETE)
    return pt_cli_refuse (error, _ ("--density is for the family “complete” only."));
  return parse_size (words[1], flags, recipe, error) &&
         parse_range ("--vertex-weights", flags->vertex_weights, &recipe->vertex_weights, error) &&
         parse_range ("--edge-weights", flags->edge_weights, &recipe->edge_weights, error) &&
         pt_cli_parse_number ("--kf", flags->kf, 1e-6, 1e9, &recipe->kf, error) &&
         pt_cli_parse_number ("--density", flags->density, 0, 1, &recipe->density, error);
}

static void
print_json (const PtRecipe *recipe, const PtGraph *graph)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();

  pt_json_add_string (json, "family", pt_family_to_string (recipe->family));
  pt_json_add_int (json, "seed", (gint64) recipe->seed);
  pt_json_add_int (json, "vertices", graph->n_vertices);
  pt_json_add_int (json, "edges", graph->n_edges);
  pt_cli_json_print (json);
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_auto (Flags) flags = { 0 };
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &flags.seed,
      N_ ("The same seed gives the same graph (default 1)"), "N" },
    { "vertex-weights", 0, 0, G_OPTION_ARG_STRING, &flags.vertex_weights,
      N_ ("The range of task times (default 5:20; complete 100:150; regular graphs 1)"),
      N_ ("MIN:MAX") },
    { "edge-weights", 0, 0, G_OPTION_ARG_STRING, &flags.edge_weights,
      N_ ("The range of message times (default 1:4; complete 100:150; regular graphs 1)"),
      N_ ("MIN:MAX") },
    { "kf", 0, 0, G_OPTION_ARG_STRING, &flags.kf,
      N_ ("Divide the message times by this (default 1; complete 10)"), "K" },
    { "density", 0, 0, G_OPTION_ARG_STRING, &flags.density,
      N_ ("Keep this share of a complete graph’s messages (default 1)"), "D" },
    { "points", 0, 0, G_OPTION_ARG_STRING, &flags.points,
      N_ ("The points of a stencil or torus (default 5; with layers 7)"), "5|9|7|27" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &flags.output,
      N_ ("Write to this file, in the format that its name says"), N_ ("FILE") },
    { "to", 0, 0, G_OPTION_ARG_STRING, &flags.to, N_ ("The format to write"),
      PT_CLI_OUTPUT_FORMATS },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (PtContents) contents = NULL;
  g_auto (GStrv) losses = NULL;
  PtFormat format = PT_FORMAT_AUTO;
  const char *path;
  PtRecipe recipe;

  pt_cli_offer_bom (cli);
  if (!pt_cli_parse (cli, entries, 2, 2, error) ||
      !read_recipe (cli->words, &flags, &recipe, error))
    return PT_EXIT_BAD_INPUT;
  path = flags.output != NULL ? flags.output : "-";
  if ((flags.to != NULL || !g_str_equal (path, "-")) &&
      !pt_cli_output_choose (flags.to, path, &format, error))
    return PT_EXIT_BAD_INPUT;

  contents = pt_contents_generate (&recipe, error);
  losses = contents != NULL ? pt_cli_output_write (cli, contents, NULL, path, format, error) : NULL;
  if (losses == NULL)
    return PT_EXIT_BAD_INPUT;
  if (cli->json && !g_str_equal (path, "-"))
    print_json (&recipe, contents->graph);
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_generate = {
  .name = "generate",
  .operands = N_ ("complete|grid|ring|tree|geometric|clusters|scale-free N, "
                  "stencil|torus ROWSxCOLUMNS[xLAYERS], or hypercube DIMENSIONS"),
  .summary = N_ ("Make a random graph, a stencil, a torus or a hypercube"),
  .example = "complete 12 --seed 7 --output random.partita",
  .run = run,
};

/* partita-cli render: a picture of a graph and its partitions. */

#include <string.h>

#include "base/pt-i18n.h"
#include "cli/figures/pt-cli-figure.h"
#include "cli/pt-cli-json.h"
#include "render/graph/pt-tikz.h"
#include "teach/scenes/pt-slides.h"
#include "text/pt-cells.h"

#define FIGURES "sheet|slide|graph|spy|processors|bars|curve|pair|methods|why"

static void
flags_clear (PtCliFigureFlags *self)
{
  char *all[] = { self->figure, self->to,        self->style,   self->title, self->speedup,
                  self->parts,  self->max_parts, self->measure, self->scene };

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    g_free (all[i]);
  g_strfreev (self->partitions);
  g_strfreev (self->distributions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PtCliFigureFlags, flags_clear)

static gboolean
has_scene_flag (const PtCliFigureFlags *flags)
{
  return flags->scenes || flags->scene != NULL;
}

static guint
count (GStrv words)
{
  return words != NULL ? g_strv_length (words) : 0;
}

static const char *
get_figure_word (guint figure)
{
  if (figure < PT_N_FIGURES)
    return pt_figure_to_string (figure);
  return figure == PT_CLI_FIGURE_PAIR      ? "pair"
         : figure == PT_CLI_FIGURE_METHODS ? "methods"
                                           : "why";
}

/* With no --figure, two partitions imply a pair, and a text format the first figure that it had. */
static gboolean
choose_figure (const PtCliFigureFlags *flags, PtCliFigureRequest *request, GError **error)
{
  guint n_given = count (flags->partitions) + count (flags->distributions);
  guint figure = n_given > 1                          ? PT_CLI_FIGURE_PAIR
                 : request->format == PT_PICTURE_TIKZ ? PT_FIGURE_GRAPH
                 : request->format == PT_PICTURE_CSV  ? PT_FIGURE_CURVE
                                                      : PT_FIGURE_SHEET;
  gboolean is_sheet_or_slide, is_drawing;

  if (flags->figure != NULL)
    for (figure = 0;
         figure < PT_N_CLI_FIGURES && !g_str_equal (flags->figure, get_figure_word (figure));)
      figure++;
  request->figure = figure;
  is_sheet_or_slide =
      figure == PT_FIGURE_SHEET || figure == PT_FIGURE_SLIDE || figure == PT_CLI_FIGURE_WHY;
  is_drawing =
      figure == PT_FIGURE_GRAPH || figure == PT_FIGURE_SPY || figure == PT_FIGURE_PROCESSORS;

  if (figure == PT_N_CLI_FIGURES)
    return pt_cli_refuse (error,
                          _ ("--figure must be sheet, slide, graph, spy, processors, bars, curve, "
                             "pair, methods or why."));
  if (request->format == PT_PICTURE_TIKZ && !is_drawing)
    return pt_cli_refuse (
        error, _ ("Only the graph, the spy plot and the processors can be written as TikZ."));
  if (request->format == PT_PICTURE_CSV && (is_sheet_or_slide || figure == PT_FIGURE_GRAPH))
    return pt_cli_refuse (error, _ ("A sheet, a slide or the graph cannot be written as CSV."));
  if (figure == PT_CLI_FIGURE_WHY && n_given > 0)
    return pt_cli_refuse (error,
                          _ ("--figure why shows the solver’s answer, and takes no partition."));
  if (figure != PT_CLI_FIGURE_METHODS && n_given > (figure == PT_CLI_FIGURE_PAIR ? 2 : 1))
    return pt_cli_refuse (error,
                          _ ("A pair shows two partitions, --figure methods any number, and the "
                             "other figures one."));
  if (flags->parts != NULL && flags->partitions != NULL && figure < PT_N_FIGURES)
    return pt_cli_refuse (error, _ ("Give --parts or --partition, and not both."));
  return TRUE;
}

static gboolean
choose_style (const PtCliFigureFlags *flags, PtStyle *style, GError **error)
{
  PtStyleFlags labels = flags->no_labels ? PT_STYLE_NO_LABELS : 0;
  const char *word = flags->style;

  if (word == NULL || g_str_equal (word, "print"))
    pt_style_init (style, PT_STYLE_PRINT | labels, NULL, 0);
  else if (g_str_equal (word, "light"))
    pt_style_init (style, PT_STYLE_LIGHT | labels, NULL, 0);
  else if (g_str_equal (word, "dark"))
    pt_style_init (style, PT_STYLE_DARK | labels, NULL, 0);
  else
    return pt_cli_refuse (error, _ ("--style must be print, light or dark."));
  return TRUE;
}

static gboolean
read_request (const PtCliFigureFlags *flags,
              const char *output,
              PtCliFigureRequest *request,
              GError **error)
{
  request->measure =
      flags->measure != NULL ? pt_measure_from_string (flags->measure) : PT_MEASURE_TIME;
  if (request->measure == PT_N_MEASURES)
    return pt_cli_refuse (error, _ ("--measure must be time, speedup or efficiency."));
  for (guint i = 0; i < count (flags->distributions); i++)
    if (!pt_cli_parse_distribution (flags->distributions[i], &(PtDistribution){ 0 }, error))
      return FALSE;
  if (flags->to == NULL && g_str_equal (output, "-"))
    return pt_cli_refuse (error, _ ("To write to standard output, name the format with --to."));

  return pt_picture_format_from_name (flags->to != NULL ? flags->to : output, &request->format,
                                      error) &&
         choose_figure (flags, request, error) && choose_style (flags, &request->style, error) &&
         pt_cli_parse_number ("--speedup", flags->speedup, 1, PT_MAX_VERTICES, &request->speedup,
                              error) &&
         pt_cli_parse_count ("--parts", flags->parts, 1, PT_MAX_VERTICES, &request->parts, error) &&
         pt_cli_parse_count ("--max-parts", flags->max_parts, 1, PT_MAX_VERTICES,
                             &request->most_groups, error);
}

static void
print_json (const PtCliFigureFlags *flags,
            const PtCliFigureRequest *request,
            guint n_pages,
            double width,
            double height)
{
  g_autoptr (PtJsonWriter) json = pt_cli_json_new ();

  pt_json_add_string (json, "figure",
                      has_scene_flag (flags) ? "scene" : get_figure_word (request->figure));
  pt_json_add_string (json, "format", pt_picture_format_get_extension (request->format));
  pt_json_add_double (json, "width", width);
  pt_json_add_double (json, "height", height);
  if (flags->scenes)
    pt_json_add_int (json, "pages", n_pages);
  pt_cli_json_print (json);
}

static void
warn_about_tikz (const char *path, GBytes *tikz)
{
  g_autofree char *name = g_filename_display_name (path);
  g_auto (GStrv) warnings = pt_tikz_list_warnings (tikz);

  for (guint i = 0; warnings[i] != NULL; i++)
    g_printerr ("%s: %s\n", name, warnings[i]);
}

/* A slide has its title already, and any other picture gets one only if it is given. */
static gboolean
write_picture (PtCli *cli,
               const PtCliFigureFlags *flags,
               const PtCliFigureRequest *request,
               const PtPicture *plain,
               GError **error)
{
  const PtPicture *zoomed = pt_picture_is_slide (plain) ? pt_picture_get_zoomed (plain) : NULL;
  g_autoptr (PtPicture) picture = pt_picture_new_headed (
      zoomed != NULL ? zoomed : plain,
      flags->title != NULL ? flags->title : pt_picture_get_heading (plain), &request->style);
  g_autoptr (GBytes) bytes =
      pt_cells_add_bom (pt_picture_encode (picture, &request->style, request->format, error),
                        cli->bom && request->format == PT_PICTURE_CSV);

  if (bytes == NULL || !pt_cli_save (cli, cli->words[1], bytes, error))
    return FALSE;
  if (request->format == PT_PICTURE_TIKZ)
    warn_about_tikz (cli->words[1], bytes);
  if (cli->json && !g_str_equal (cli->words[1], "-"))
    print_json (flags, request, 1, pt_picture_get_width (picture), pt_picture_get_height (picture));
  return TRUE;
}

static gboolean
render (PtCli *cli,
        const PtCliFigureFlags *flags,
        const PtCliFigureRequest *request,
        PtCliInput *input,
        PtCliGoal *options,
        GError **error)
{
  g_autoptr (PtPicture) picture = pt_cli_render_figure (cli, flags, request, input, options, error);

  return picture != NULL && write_picture (cli, flags, request, picture, error);
}

static gboolean
check_scene_flags (const PtCliFigureFlags *flags,
                   const PtCliFigureRequest *request,
                   const PtCliInput *input,
                   GError **error)
{
  if (input->machine != NULL || flags->figure != NULL || flags->speedup != NULL ||
      flags->parts != NULL || flags->max_parts != NULL || flags->measure != NULL ||
      flags->partitions != NULL || flags->distributions != NULL ||
      (flags->scenes && flags->scene != NULL))
    return pt_cli_refuse (error,
                          _ ("A scene says itself what to draw: give --scenes or --scene, with no "
                             "figure, target, partition or machine."));
  if (flags->scenes ? request->format != PT_PICTURE_PDF
                    : pt_picture_format_is_text (request->format))
    return pt_cli_refuse (error, _ ("--scenes writes PDF, and --scene PDF, SVG or PNG."));
  return TRUE;
}

static gboolean
render_scenes (PtCli *cli,
               const PtCliFigureFlags *flags,
               const PtCliFigureRequest *request,
               const PtCliInput *input,
               GError **error)
{
  guint n_scenes = input->document != NULL ? pt_contents_get_n_scenes (input->document) : 0;
  g_autoptr (PtContents) document = NULL;
  g_autoptr (PtPicture) slide = NULL;
  g_autoptr (GBytes) pdf = NULL;
  guint64 number = 0;

  if (!check_scene_flags (flags, request, input, error))
    return FALSE;
  if (n_scenes == 0)
    return pt_error_at (error, PT_ERROR_INVALID, cli->words[0], 0, _ ("the file has no scenes"));
  if (!pt_cli_parse_count ("--scene", flags->scene, 1, n_scenes, &number, error))
    return FALSE;
  if (number > 0)
    {
      slide = pt_slides_dup_one (input->document, (guint) number - 1, NULL);
      return write_picture (cli, flags, request, slide, error);
    }

  document = pt_contents_copy (input->document);
  if (flags->title != NULL)
    {
      g_free (document->title);
      document->title = g_utf8_make_valid (flags->title, -1);
    }
  pdf = pt_slides_encode (document, &request->style, NULL, NULL, error);
  if (pdf == NULL || !pt_cli_save (cli, cli->words[1], pdf, error))
    return FALSE;
  if (cli->json && !g_str_equal (cli->words[1], "-"))
    print_json (flags, request, n_scenes, PT_SLIDE_WIDTH, PT_SLIDE_HEIGHT);
  return TRUE;
}

static PtExit
run (PtCli *cli, GError **error)
{
  g_auto (PtCliFigureFlags) flags = { 0 };
  const GOptionEntry entries[] = {
    { "figure", 0, 0, G_OPTION_ARG_STRING, &flags.figure,
      N_ ("What to draw (default: a sheet of the graph, bars and curve)"), FIGURES },
    { "to", 0, 0, G_OPTION_ARG_STRING, &flags.to,
      N_ ("The format to write, if not as OUT’s name says"), "svg|pdf|png|tex|csv" },
    { "style", 0, 0, G_OPTION_ARG_STRING, &flags.style, N_ ("The colours (default: print)"),
      "print|light|dark" },
    { "no-labels", 0, 0, G_OPTION_ARG_NONE, &flags.no_labels,
      N_ ("Draw the graph without names, times and processor numbers"), NULL },
    { "whole", 0, 0, G_OPTION_ARG_NONE, &flags.whole,
      N_ ("On a slide, do not magnify the dense part of a mesh"), NULL },
    { "title", 0, 0, G_OPTION_ARG_STRING, &flags.title,
      N_ ("The picture’s title (default: on a slide, the file’s name)"), N_ ("TEXT") },
    { "speedup", 0, 0, G_OPTION_ARG_STRING, &flags.speedup,
      N_ ("Draw the limit for this speedup, and the fewest processors that reach it"), "S" },
    { "parts", 0, 0, G_OPTION_ARG_STRING, &flags.parts,
      N_ ("Draw the best split on this many processors"), "K" },
    { "partition", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.partitions,
      N_ ("Draw the partition in this file; twice for a pair"), N_ ("FILE") },
    { "distribution", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.distributions,
      N_ ("Draw this distribution; twice for a pair"), "strips|blocks|cyclic" },
    { "measure", 0, 0, G_OPTION_ARG_STRING, &flags.measure,
      N_ ("What the curve shows (default: time)"), "time|speedup|efficiency" },
    { "max-parts", 0, 0, G_OPTION_ARG_STRING, &flags.max_parts,
      N_ ("End the curve at this many processors"), "K" },
    { "scenes", 0, 0, G_OPTION_ARG_NONE, &flags.scenes,
      N_ ("Write all scenes of a document as one PDF of slides"), NULL },
    { "scene", 0, 0, G_OPTION_ARG_STRING, &flags.scene, N_ ("Draw the slide of this scene"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (PtCliGoal) options = pt_cli_goal_new (cli);
  g_autoptr (PtCliInput) input = pt_cli_input_new (cli);
  PtCliFigureRequest request = { 0 };

  pt_cli_offer_bom (cli);
  if (!pt_cli_parse (cli, entries, 2, 2, error))
    return PT_EXIT_BAD_INPUT;
  input->allow_empty = has_scene_flag (&flags);
  if (!read_request (&flags, cli->words[1], &request, error) ||
      !pt_cli_input_read (input, cli, cli->words[0], error) ||
      !pt_cli_goal_read (options, input, error) ||
      !pt_cli_check_output (cli, cli->words[1], error) ||
      !(has_scene_flag (&flags) ? render_scenes (cli, &flags, &request, input, error)
                                : render (cli, &flags, &request, input, options, error)))
    return PT_EXIT_BAD_INPUT;
  return PT_EXIT_DONE;
}

const PtCliCommand pt_command_render = {
  .name = "render",
  .operands = N_ ("FILE OUT"),
  .summary = N_ ("Draw a slide or a picture of a graph and its partitions"),
  .example = "graph.csv slide.pdf --speedup 2",
  .run = run,
};

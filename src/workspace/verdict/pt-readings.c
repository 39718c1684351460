#include "workspace/verdict/pt-readings.h"

#include <math.h>

#include "base/pt-i18n.h"
#include "model/machine/pt-machine.h"
#include "model/pt-ticks.h"
#include "workspace/scenes/pt-workspace-scene.h"

/* A longer division would crowd out its name, so it is given in symbols. */
#define MAX_DIVISION_LENGTH 11

/* The clock cannot time a shorter run well enough to give a rate. */
#define LEAST_TIMED_SECONDS 1e-3

static const PtText no_value = { "–" };

static PtText
show_division (PtText dividend, PtText divisor, const char *in_symbols)
{
  PtText out;

  if (strlen (dividend.text) + strlen (" / ") + strlen (divisor.text) <= MAX_DIVISION_LENGTH)
    g_snprintf (out.text, sizeof out.text, "%s / %s =", dividend.text, divisor.text);
  else
    g_snprintf (out.text, sizeof out.text, "%s =", in_symbols);
  return out;
}

static PtReading
read_serial_time (const PtGraph *graph)
{
  PtReading reading = { _ ("One processor takes"),
                        pt_ticks_show (graph, graph->serial_ticks),
                        { "T1 =" },
                        _ ("T1 is the sum of the tasks’ times. One processor sends no messages.") };

  if (graph->machine != NULL)
    {
      reading.name = _ ("One of speed 1 takes");
      reading.explanation =
          _ ("T1 is the sum of the tasks’ times: what one processor of speed 1 takes. So "
             "with faster ones the speedup can exceed np.");
    }
  return reading;
}

static PtReading
read_efficiency (const PtGraph *graph, const PtLoads *loads, PtText speedup)
{
  double ideal = pt_machine_get_ideal_speedup (graph->machine, loads->n_used);
  gboolean is_np = graph->machine == NULL;

  return (PtReading){
    C_ ("in full", "Efficiency"),
    pt_number_show_percent ((double) graph->serial_ticks / (double) loads->tk / ideal),
    show_division (speedup, pt_number_show (ideal), is_np ? "T1 / Tk / np" : "T1 / Tk / Σs"),
    is_np ? _ ("The efficiency is the speedup divided by np: the share of the "
               "processors’ time that goes to tasks.")
          : _ ("The efficiency is the speedup divided by Σs, the sum of the np highest speeds of "
               "the machine.")
  };
}

static void
read_times (PtWorkspace *workspace, PtReading *readings)
{
  const PtGraph *graph = pt_workspace_get_graph (workspace);
  const PtLoads *loads = pt_workspace_get_loads (workspace);
  double target = pt_workspace_get_target (workspace);
  gboolean has_limit = pt_workspace_get_shown_limit (workspace) >= 0;
  PtText t1 = pt_ticks_show (graph, graph->serial_ticks), tk = pt_ticks_show (graph, loads->tk);
  PtText speedup = pt_number_show_speedup (graph->serial_ticks, loads->tk);
  PtReading *next = readings;

  *next++ = read_serial_time (graph);
  if (has_limit)
    *next++ = (PtReading){
      _ ("Time limit"), pt_ticks_show_limit (graph, target),
      show_division (t1, pt_number_show_target (target), "T1 / S"),
      _ ("The limit is T1 divided by the target speedup S. Every bar must end by then.")
    };
  *next++ = (PtReading){ _ ("Finish time"),
                         tk,
                         { "Tk =" },
                         _ ("The work is done when the busiest processor is. So the finish time Tk "
                            "is the longest bar.") };
  *next = (PtReading){ _ ("Speedup"), speedup, show_division (t1, tk, "T1 / Tk"),
                       _ ("The speedup is T1 divided by Tk: how many times faster this split is "
                          "than one processor.") };
  g_strlcat (next++->value.text, "×", sizeof speedup.text);
  if (!has_limit)
    *next = read_efficiency (graph, loads, speedup);
}

/* Fills in all readings but the last. */
static void
read_effort (guint64 examined, double seconds, PtReading *readings)
{
  readings[0] = (PtReading){ _ ("Examined"), pt_number_show_count ((double) examined) };
  readings[1] =
      (PtReading){ _ ("Per second"), seconds >= LEAST_TIMED_SECONDS
                                         ? pt_number_show_count ((double) examined / seconds)
                                         : no_value };
  readings[2] = (PtReading){ _ ("Time"), pt_number_show_duration (seconds) };
}

/* Returns: (nullable): the last run, if it has ended with an answer. */
static const PtRun *
get_ended_run (PtWorkspace *workspace)
{
  const PtRun *run = pt_workspace_get_run (workspace);

  return run != NULL && !pt_workspace_is_solving (workspace) && run->answer != NULL ? run : NULL;
}

gboolean
pt_readings_get (PtWorkspace *workspace, PtReading readings[PT_N_READINGS])
{
  const PtGraph *graph = pt_workspace_get_graph (workspace);
  const PtRun *ended = get_ended_run (workspace);
  PtReading *last = &readings[PT_N_READINGS - 1];

  g_return_val_if_fail (graph->serial_ticks > 0, FALSE);

  if (pt_workspace_is_solving (workspace))
    {
      PtProgress progress = pt_run_get_progress (pt_workspace_get_run (workspace));

      read_effort (progress.examined, progress.seconds, readings);
      *last = (PtReading){ _ ("Trying np"), pt_number_show (progress.n_groups) };
      return TRUE;
    }
  if (ended != NULL && pt_method_has (ended->goal.method, PT_TRAIT_PUBLISHED))
    {
      read_effort (ended->answer->examined, ended->answer->seconds, readings);
      *last = (PtReading){ _ ("Finish time"),
                           pt_ticks_show (graph, pt_workspace_get_loads (workspace)->tk),
                           { "Tk =" } };
      return TRUE;
    }
  read_times (workspace, readings);
  return FALSE;
}

/* On a machine the whole path could run at the top speed.
 *
 * Returns: (transfer full): the sentence that says so. */
static char *
apply_top_speed (const PtTopology *machine, double ratio, PtReading *reading)
{
  double top = pt_machine_get_ideal_speedup (machine, 1);

  reading->value = pt_number_show_target (floor (100 * ratio * top + 1e-9) / 100);
  g_snprintf (reading->working.text, sizeof reading->working.text,
              "%.20s T1 / T∞ =", pt_number_show (top).text);
  return g_strdup_printf (_ ("That is at speed 1. At this machine’s top speed it is %s×."),
                          reading->value.text);
}

char *
pt_readings_dup_critical_path (PtWorkspace *workspace, PtReading *reading)
{
  PtDocument *document = pt_workspace_get_document (workspace);
  const PtCriticalPath *path = pt_document_get_critical_path (document);
  const PtGraph *graph = pt_document_get_graph (document);
  const PtTopology *machine = pt_document_get_machine (document);
  g_autofree char *description = NULL;
  g_autofree char *on_machine = NULL;
  char *explanation;

  if (path == NULL || graph->serial_ticks == 0)
    return NULL;
  description = pt_critical_path_describe (path, graph);
  *reading = (PtReading){ _ ("Critical path allows"),
                          pt_number_show_speedup (graph->serial_ticks, path->ticks),
                          show_division (pt_ticks_show (graph, graph->serial_ticks),
                                         pt_ticks_show (graph, path->ticks), "T1 / T∞") };
  if (machine != NULL)
    on_machine =
        apply_top_speed (machine, (double) graph->serial_ticks / (double) path->ticks, reading);
  explanation =
      g_strjoin ("\n", _ ("Splits ignore directions: the order of tasks is not modelled."),
                 description, on_machine, NULL);
  reading->explanation = explanation;
  g_strlcat (reading->value.text, "×", sizeof reading->value.text);
  return explanation;
}

char *
pt_readings_dup_effort (PtWorkspace *workspace)
{
  const PtRun *run = get_ended_run (workspace);

  if (run == NULL)
    return NULL;
  if (pt_method_has (run->goal.method, PT_TRAIT_PUBLISHED))
    return g_strdup (pt_method_get_title (run->goal.method));
  /* Translators: a method, a number of moves and search nodes, and a length of time. */
  return g_strdup_printf (_ ("%s: %s tries in %s"), pt_method_get_title (run->goal.method),
                          pt_number_show_count ((double) run->answer->examined).text,
                          pt_number_show_duration (run->answer->seconds).text);
}

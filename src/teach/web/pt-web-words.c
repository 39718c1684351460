/* All that a page says. It is in the language of whoever makes it. */

#include "base/pt-i18n.h"
#include "render/pt-levels.h"
#include "teach/web/pt-web-data.h"

static char *
dup_rules (const PtTopology *machine)
{
  const char *rules = _ (
      "Circles are tasks and lines are messages, each with its time. A processor is busy with its "
      "own tasks, and with their messages to other processors: both ends pay for those. The "
      "busiest processor sets the finish time.");
  const char *keys =
      _ ("With a keyboard, Tab reaches the graph and the arrow keys go from task to task. "
         "Enter presses one, and a digit puts it on that processor.");
  g_autofree char *note = machine != NULL ? pt_machine_dup_note (machine) : NULL;

  if (machine == NULL)
    return g_strjoin ("\n\n", rules, keys, NULL);
  return g_strjoin (
      "\n\n", rules,
      _ ("A task’s time is divided by the speed of its processor, and a message’s is "
         "multiplied by the factor of its link. Two processors that share any message "
         "each pay the link’s start-up once."),
      note, keys, NULL);
}

void
pt_web_words_write (PtJsonWriter *out, const PtTopology *machine)
{
  g_autofree char *rules = dup_rules (machine);
  const char *const words[][2] = {
    /* Translators: the BCP 47 tag of your language, such as "ru" or "zh-CN". */
    { "language", C_ ("language tag", "en") },
    { "howTitle", _ ("How it works") },
    { "how", rules },
    { "split", _ ("Choose a processor among the bars, and then tap the tasks to put on it.") },
    { "swap", _ ("Tap a task to move it to the other processor.") },
    { "pick", _ ("Tap a task to pick it, and again to drop it.") },
    { "graph", _ ("Graph") },
    { "bars", _ ("Load bars") },
    { "task", _ ("Task %s takes %s") },
    { "placedTask", _ ("Task %s takes %s, on processor %s") },
    { "pinned", _ ("It is pinned there") },
    /* Translators: %s lists a task's neighbours, each with the time of its message. */
    { "neighbours", _ ("Messages: %s") },
    { "load", _ ("Processor %s: tasks %s + messages %s = %s.") },
    { "idleLoad", _ ("Processor %s is idle.") },
    { "idle", _ ("idle") },
    { "facts", _ ("Finish time %s · processors: %s") },
    { "within", _ ("Within the limit of %s") },
    { "over", _ ("Over the limit of %s") },
    { "asked", _ ("Processors asked for: %s") },
    { "picked", _ ("Tasks picked: %s") },
    { "cut", _ ("Messages between the two: %s") },
    { "swapped", _ ("%s and %s are swapped") },
    { "noSwap", _ ("Move one task from each side") },
    { "undo", _ ("Undo") },
    { "restart", _ ("Start Again") },
    { "answer", _ ("Your answer") },
    { "handIn", _ ("Hand in this line or the answer file, and not this page.") },
    { "copy", _ ("Copy Answer") },
    { "save", _ ("Save Answer File") },
    { "copied", _ ("The line is copied.") },
    { "selected", _ ("The line is selected. Copy it from there.") },
    { "saved", _ ("Look for the file among your downloads.") },
  };

  pt_json_begin_object (out, "words", PT_JSON_COMPACT);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    pt_json_add_string (out, words[i][0], words[i][1]);
  pt_json_end (out);
}

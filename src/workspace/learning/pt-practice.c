#include "workspace/learning/pt-practice.h"

#include "base/pt-job.h"
#include "workspace/learning/pt-quiz.h"

#define PROGRESS_TYPE G_VARIANT_TYPE ("a(uu)")

/* Laid out as a GVariant's (uu) is. */
typedef struct
{
  guint32 present, n_solved;
} LevelProgress;

typedef struct
{
  PtPuzzleId id;
  PtContents *contents;
} Puzzle;

struct _PtPractice
{
  GObject parent_instance;

  PtWorkspace *workspace;
  LevelProgress levels[PT_N_PRACTICE_LEVELS];
  PtJob *job;
  Puzzle offered; /* The last that was ready. */
  Puzzle shown;   /* Its contents are NULL unless the workspace has it. */
};

enum
{
  PROP_PROGRESS = 1,
  PROP_ACTIVE,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (PtPractice, pt_practice, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint ready_signal;

static void
set_puzzle (Puzzle *puzzle, const Puzzle *other)
{
  g_clear_pointer (&puzzle->contents, pt_contents_unref);
  if (other != NULL)
    *puzzle = (Puzzle){ other->id, pt_contents_ref (other->contents) };
}

static void
generate (gpointer data, GCancellable *cancellable)
{
  Puzzle *puzzle = data;

  puzzle->contents = pt_practice_generate (puzzle->id);
}

static void
on_generated (gpointer owner, gpointer data)
{
  PtPractice *self = owner;

  set_puzzle (&self->offered, data);
  g_signal_emit (self, ready_signal, 0, self->offered.contents);
}

static void
free_puzzle (gpointer puzzle)
{
  set_puzzle (puzzle, NULL);
  g_free (puzzle);
}

void
pt_practice_start (PtPractice *self, PtPuzzleId id)
{
  static const PtJobKind kind = { generate, NULL, on_generated, free_puzzle };

  g_return_if_fail (id.level < PT_N_PRACTICE_LEVELS && id.number > 0);

  pt_job_start (&self->job, &kind, g_memdup2 (&(Puzzle){ id }, sizeof (Puzzle)), self);
}

PtPuzzleId
pt_practice_get_present (PtPractice *self, guint level)
{
  return (PtPuzzleId){ level, MAX (self->levels[level].present, 1) };
}

guint
pt_practice_count_solved (PtPractice *self, guint level)
{
  return self->levels[level].n_solved;
}

/* Moves on from the puzzle on show, if it is the present one. */
static void
move_on (PtPractice *self, gboolean is_solved)
{
  PtPuzzleId id = self->shown.id;

  if (id.number != pt_practice_get_present (self, id.level).number)
    return;
  self->levels[id.level].present = id.number + 1;
  self->levels[id.level].n_solved += is_solved ? 1 : 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
}

void
pt_practice_next (PtPractice *self)
{
  if (self->shown.contents == NULL)
    return;
  move_on (self, FALSE);
  pt_practice_start (self, pt_practice_get_present (self, self->shown.id.level));
}

/* A puzzle is known by its challenge, which every state of its document shares. */
static void
on_quiz_changed (PtPractice *self, PtQuiz *quiz)
{
  const PtChallenge *challenge =
      pt_document_get_challenge (pt_workspace_get_document (self->workspace));
  gboolean was_active = self->shown.contents != NULL;

  if (self->offered.contents != NULL && challenge == self->offered.contents->challenge)
    set_puzzle (&self->shown, &self->offered);
  else if (was_active && challenge != self->shown.contents->challenge)
    set_puzzle (&self->shown, NULL);

  if (self->shown.contents != NULL && pt_quiz_is_finished (quiz))
    move_on (self, pt_quiz_get_state (quiz) == PT_QUIZ_SOLVED);
  if (was_active != (self->shown.contents != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);
}

static void
pt_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PtPractice *self = PT_PRACTICE (object);

  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, self->shown.contents != NULL);
  else
    g_value_set_variant (value,
                         g_variant_new_fixed_array (G_VARIANT_TYPE ("(uu)"), self->levels,
                                                    PT_N_PRACTICE_LEVELS, sizeof (LevelProgress)));
}

static void
pt_practice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PtPractice *self = PT_PRACTICE (object);
  gsize count = 0;
  const LevelProgress *levels =
      g_variant_get_fixed_array (g_value_get_variant (value), &count, sizeof *levels);

  for (guint level = 0; level < PT_N_PRACTICE_LEVELS; level++)
    self->levels[level] = level < count ? levels[level] : (LevelProgress){ 0 };
}

static void
pt_practice_finalize (GObject *object)
{
  PtPractice *self = PT_PRACTICE (object);

  pt_job_abandon (&self->job);
  set_puzzle (&self->offered, NULL);
  set_puzzle (&self->shown, NULL);

  G_OBJECT_CLASS (pt_practice_parent_class)->finalize (object);
}

static void
pt_practice_class_init (PtPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pt_practice_get_property;
  object_class->set_property = pt_practice_set_property;
  object_class->finalize = pt_practice_finalize;

  properties[PROP_PROGRESS] =
      g_param_spec_variant ("progress", NULL, NULL, PROGRESS_TYPE, g_variant_new ("a(uu)", NULL),
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_ACTIVE] =
      g_param_spec_boolean ("active", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  ready_signal = g_signal_new ("ready", PT_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
pt_practice_init (PtPractice *self)
{
}

PtPractice *
pt_practice_new (PtWorkspace *workspace)
{
  PtPractice *self = g_object_new (PT_TYPE_PRACTICE, NULL);

  self->workspace = workspace;
  g_signal_connect_object (pt_workspace_get_quiz (workspace), "changed",
                           G_CALLBACK (on_quiz_changed), self, G_CONNECT_SWAPPED);
  return self;
}

/* The feedback has a fixed room, so that the bars under the card stay where the pointer is. */

#include "app/learning/pt-challenge-card.h"

#include "app/widgets/pt-fields.h"
#include "app/widgets/pt-keys.h"
#include "app/widgets/pt-theme.h"
#include "base/pt-i18n.h"
#include "workspace/learning/pt-quiz.h"
#include "workspace/why/pt-why.h"

struct _PtChallengeCard
{
  AdwBin parent_instance;

  GtkLabel *goal, *instructions, *headline, *detail, *remark;
  GtkWidget *status_row;
  GtkImage *mark;
  GtkWidget *check_button, *why_button, *next_puzzle, *next_scene;
  GtkButton *hint_button;
  GtkWidget *hand_in;

  PtWorkspace *workspace;
  PtQuiz *quiz;
};

G_DEFINE_FINAL_TYPE (PtChallengeCard, pt_challenge_card, ADW_TYPE_BIN)

static const char *const marks[] = {
  [PT_RATING_INVALID] = "pt-verdict-not-split-symbolic",
  [PT_RATING_MISSES] = "pt-verdict-misses-symbolic",
  [PT_RATING_FITS] = "pt-verdict-improvable-symbolic",
  [PT_RATING_BEST_ON_COUNT] = "pt-verdict-best-symbolic",
  [PT_RATING_BEST_FOUND] = "pt-verdict-found-symbolic",
  [PT_RATING_FEWEST] = "pt-verdict-fewest-symbolic",
  [PT_RATING_RIGHT] = "pt-verdict-fewest-symbolic",
};

static char *
dup_headline (PtChallengeCard *self, const PtJudgement *judgement)
{
  if (judgement->is_solved && pt_quiz_get_state (self->quiz) == PT_QUIZ_SOLVED)
    /* Translators: %s is a verdict, such as "Fewest possible". */
    return g_strdup_printf (_ ("Solved! %s"), judgement->headline);
  if (!judgement->is_solved && judgement->rating >= PT_RATING_FITS)
    /* Translators: %s is a verdict, such as "Best on this many". */
    return g_strdup_printf (_ ("%s, but not solved yet"), judgement->headline);
  return g_strdup (judgement->headline);
}

static void
show_judgement (PtChallengeCard *self, const PtJudgement *judgement)
{
  const char *tone = judgement->is_solved                  ? "success"
                     : judgement->rating >= PT_RATING_FITS ? "accent"
                                                           : "warning";
  g_autofree char *headline = dup_headline (self, judgement);

  gtk_label_set_text (self->headline, headline);
  gtk_image_set_from_icon_name (
      self->mark,
      marks[judgement->is_solved && judgement->rating == PT_RATING_FITS ? PT_RATING_BEST_FOUND
                                                                        : judgement->rating]);
  gtk_widget_set_css_classes (GTK_WIDGET (self->mark), (const char *[]){ tone, NULL });
  pt_label_show (self->detail, judgement->detail);
}

/* A hint takes the room of the status. */
static void
show_feedback (PtChallengeCard *self)
{
  const PtJudgement *judgement = pt_quiz_get_judgement (self->quiz);
  const char *remark = pt_quiz_get_remark (self->quiz);
  g_autofree char *status = pt_quiz_dup_status (self->quiz);

  gtk_widget_set_visible (self->status_row, judgement != NULL);
  if (judgement != NULL)
    show_judgement (self, judgement);
  else
    pt_label_show (self->detail, remark == NULL ? status : NULL);
  pt_label_show (self->remark, remark);
}

static gboolean
has_why (PtChallengeCard *self)
{
  return (pt_quiz_is_of_kind (self->quiz, PT_CHALLENGE_FEWEST) ||
          pt_quiz_is_of_kind (self->quiz, PT_CHALLENGE_BEST)) &&
         pt_why_can_ask (self->workspace);
}

static gboolean
can_go_on (PtChallengeCard *self, GtkWidget *next)
{
  return pt_quiz_is_finished (self->quiz) && gtk_widget_get_sensitive (next);
}

/* Returns: (nullable): the button that Ctrl+Enter presses. */
static GtkWidget *
get_main_button (PtChallengeCard *self)
{
  GtkWidget *buttons[] = { self->check_button, self->next_puzzle, self->next_scene };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (gtk_widget_get_visible (buttons[i]))
      return buttons[i];
  return NULL;
}

static void
show_buttons (PtChallengeCard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PtQuizState state = pt_quiz_get_state (self->quiz);
  gboolean is_asking = pt_quiz_is_asking (self->quiz);
  gboolean had_focus = gtk_widget_has_focus (self->check_button) ||
                       gtk_widget_has_focus (GTK_WIDGET (self->hint_button));

  gtk_widget_action_set_enabled (widget, "quiz.check", state == PT_QUIZ_OPEN);
  gtk_widget_action_set_enabled (widget, "quiz.hint", state == PT_QUIZ_OPEN);
  gtk_widget_action_set_enabled (widget, "quiz.give-up", state == PT_QUIZ_OPEN);
  gtk_widget_action_set_enabled (widget, "quiz.edit", state != PT_QUIZ_HOMEWORK);
  gtk_button_set_label (self->hint_button,
                        pt_quiz_is_out_of_hints (self->quiz) ? _ ("Show Answer") : _ ("Hint"));

  gtk_widget_set_visible (self->check_button, is_asking);
  gtk_widget_set_visible (GTK_WIDGET (self->hint_button), is_asking);
  gtk_widget_set_visible (self->why_button, has_why (self));
  gtk_widget_set_visible (self->next_puzzle, can_go_on (self, self->next_puzzle));
  gtk_widget_set_visible (self->next_scene, can_go_on (self, self->next_scene));
  gtk_widget_set_visible (self->hand_in, state == PT_QUIZ_HOMEWORK);
  if (had_focus && !is_asking && get_main_button (self) != NULL)
    gtk_widget_grab_focus (get_main_button (self));
}

static void
update (PtChallengeCard *self)
{
  const PtChallenge *challenge;
  g_autofree char *goal = NULL;

  if (self->workspace == NULL)
    return;
  challenge = pt_document_get_challenge (pt_workspace_get_document (self->workspace));
  gtk_widget_set_visible (GTK_WIDGET (self), challenge != NULL);
  if (challenge == NULL || pt_quiz_get_state (self->quiz) == PT_QUIZ_NONE)
    return;

  /* In a small window a long remark would push Next out of sight. */
  if (!pt_quiz_is_finished (self->quiz) || pt_quiz_get_remark (self->quiz) == NULL ||
      !pt_theme_is_compact (GTK_WIDGET (self)))
    goal = pt_quiz_dup_goal (self->quiz);
  pt_label_show (self->goal, goal);
  pt_label_show (self->instructions, goal != NULL ? challenge->instructions : NULL);
  show_feedback (self);
  show_buttons (self);
}

static void
on_check (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_quiz_check (PT_CHALLENGE_CARD (widget)->quiz);
}

static void
on_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PtQuiz *quiz = PT_CHALLENGE_CARD (widget)->quiz;

  if (pt_quiz_is_out_of_hints (quiz))
    pt_quiz_give_up (quiz);
  else
    pt_quiz_hint (quiz);
}

static void
on_give_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_quiz_give_up (PT_CHALLENGE_CARD (widget)->quiz);
}

static void
on_start_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_quiz_start_over (PT_CHALLENGE_CARD (widget)->quiz);
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pt_document_set_challenge (pt_workspace_get_document (PT_CHALLENGE_CARD (widget)->workspace),
                             NULL);
}

static void
on_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *button = get_main_button (PT_CHALLENGE_CARD (widget));

  if (button != NULL)
    gtk_widget_activate_action (widget, gtk_actionable_get_action_name (GTK_ACTIONABLE (button)),
                                NULL);
}

void
pt_challenge_card_set_workspace (PtChallengeCard *self, PtWorkspace *workspace)
{
  g_return_if_fail (PT_IS_CHALLENGE_CARD (self));

  self->workspace = workspace;
  self->quiz = pt_workspace_get_quiz (workspace);
  g_signal_connect_object (self->quiz, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::allows-solve", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pt_theme_get_default (), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
pt_challenge_card_dispose (GObject *object)
{
  PT_CHALLENGE_CARD (object)->workspace = NULL;

  G_OBJECT_CLASS (pt_challenge_card_parent_class)->dispose (object);
}

static void
pt_challenge_card_class_init (PtChallengeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_challenge_card_dispose;
  gtk_widget_class_install_action (widget_class, "quiz.check", NULL, on_check);
  gtk_widget_class_install_action (widget_class, "quiz.hint", NULL, on_hint);
  gtk_widget_class_install_action (widget_class, "quiz.give-up", NULL, on_give_up);
  gtk_widget_class_install_action (widget_class, "quiz.start-over", NULL, on_start_over);
  gtk_widget_class_install_action (widget_class, "quiz.edit", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "quiz.go", NULL, on_go);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/partita/Partita/ui/learning/pt-challenge-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, goal);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, instructions);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, headline);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, detail);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, remark);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, status_row);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, mark);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, check_button);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, hint_button);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, why_button);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, next_puzzle);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, next_scene);
  gtk_widget_class_bind_template_child (widget_class, PtChallengeCard, hand_in);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
pt_challenge_card_init (PtChallengeCard *self)
{
  static const PtKey keys[] = {
    { "<Control>KP_Enter", "quiz.go" },
    { "<Control>Return", "quiz.go" },
    { "i", "quiz.hint" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  pt_keys_install (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_MANAGED, keys);
}

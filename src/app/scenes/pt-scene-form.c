#include "app/scenes/pt-scene-form.h"

#include "app/widgets/pt-fields.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "teach/scenes/pt-scene-challenge.h"

struct _PtSceneForm
{
  AdwBin parent_instance;

  GtkEditable *name;
  GtkTextBuffer *caption;
  GtkGrid *parts_grid;
  GtkDropDown *kind;
  GtkLabel *remark;
  GtkWidget *challenge_box;
  GtkEditable *instructions;
  GtkEditable *hint;
  GtkEditable *conclusion;

  GtkCheckButton *parts[PT_N_PARTS];
  PtDocument *document;
  guint index;
  gboolean syncing; /* The fields and the document are being made to agree. */
  PtRevision typing_step;
  PtJob *job; /* Sees whether the chosen kind of challenge suits the scene. */
};

G_DEFINE_FINAL_TYPE (PtSceneForm, pt_scene_form, ADW_TYPE_BIN)

static const PtScene *
get_scene (PtSceneForm *self)
{
  return pt_document_get_scene (self->document, self->index);
}

static void
say (PtSceneForm *self, const char *remark)
{
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), *remark != '\0');
}

static void
show_challenge (PtSceneForm *self)
{
  const PtChallenge *challenge = get_scene (self)->contents->challenge;
  GtkEditable *fields[] = { self->instructions, self->hint, self->conclusion };

  self->syncing = TRUE;
  gtk_drop_down_set_selected (self->kind, challenge != NULL ? challenge->kind + 1 : 0);
  gtk_widget_set_visible (self->challenge_box, challenge != NULL);
  if (challenge != NULL)
    {
      const char *texts[] = { challenge->instructions, challenge->hint, challenge->conclusion };

      for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
        gtk_editable_set_text (fields[i], texts[i] != NULL ? texts[i] : "");
    }
  self->syncing = FALSE;
}

void
pt_scene_form_show (PtSceneForm *self, PtDocument *document, guint index)
{
  g_autofree char *title = g_strdup_printf (_ ("Scene %u"), index + 1);

  if (self->syncing)
    return;
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), title);
  g_set_object (&self->document, document);
  self->index = index;
  self->typing_step = 0;
  pt_job_abandon (&self->job);
  say (self, "");

  self->syncing = TRUE;
  gtk_editable_set_text (self->name, get_scene (self)->name);
  gtk_text_buffer_set_text (self->caption, get_scene (self)->caption, -1);
  for (guint i = 0; i < PT_N_PARTS; i++)
    gtk_check_button_set_active (self->parts[i], !(get_scene (self)->view.hidden & (1U << i)));
  show_challenge (self);
}

/* Puts @scene, which the fields already show, in the document. */
static void
commit (PtSceneForm *self, const PtScene *scene, gboolean is_typed)
{
  PtRevision step;

  self->syncing = TRUE;
  pt_document_amend (self->document, is_typed ? self->typing_step : 0);
  pt_document_replace_scene (self->document, self->index, scene);
  step = pt_document_end (self->document);
  self->typing_step = is_typed ? step : 0;
  self->syncing = FALSE;
}

static void
on_words_changed (PtSceneForm *self)
{
  g_autoptr (PtScene) scene = NULL;
  g_autofree char *caption = NULL;
  g_autofree char *warning = NULL;

  if (self->syncing)
    return;
  g_object_get (self->caption, "text", &caption, NULL);
  scene = pt_scene_copy (get_scene (self));
  pt_scene_set_words (scene, gtk_editable_get_text (self->name), caption);
  commit (self, scene, TRUE);
  warning =
      g_strdup_printf (_ ("“%s” is too long: the limit is %u"), _ ("Caption"), PT_MAX_CAPTION);
  say (self, g_utf8_strlen (caption, -1) > PT_MAX_CAPTION ? warning : "");
}

static void
on_part_toggled (PtSceneForm *self)
{
  g_autoptr (PtScene) scene = NULL;

  if (self->syncing)
    return;
  scene = pt_scene_copy (get_scene (self));
  scene->view.hidden = 0;
  for (guint i = 0; i < PT_N_PARTS; i++)
    scene->view.hidden |= gtk_check_button_get_active (self->parts[i]) ? 0 : 1U << i;
  commit (self, scene, FALSE);
}

static char *
dup_text (GtkEditable *field)
{
  const char *text = gtk_editable_get_text (field);

  return *text != '\0' ? g_strdup (text) : NULL;
}

static void
on_challenge_words_changed (PtSceneForm *self)
{
  g_autoptr (PtChallenge) challenge = NULL;
  g_autoptr (PtScene) scene = NULL;

  if (self->syncing)
    return;
  scene = pt_scene_copy (get_scene (self));
  challenge =
      pt_challenge_new (scene->contents->challenge->kind, scene->contents->challenge->start);
  challenge->instructions = dup_text (self->instructions);
  challenge->hint = dup_text (self->hint);
  challenge->conclusion = dup_text (self->conclusion);
  pt_scene_set_challenge (scene, challenge);
  commit (self, scene, TRUE);
}

typedef struct
{
  PtScene *scene, *posed;
  PtChallengeKind kind;
  GError *error;
} Posing;

static void
pose (gpointer data, GCancellable *cancellable)
{
  Posing *job = data;

  job->posed = pt_scene_dup_posed (job->scene, job->kind, cancellable, &job->error);
}

/* The other fields may have been edited meanwhile. */
static void
on_posed (gpointer owner, gpointer data)
{
  PtSceneForm *self = owner;
  Posing *job = data;

  if (job->posed != NULL)
    {
      pt_scene_set_words (job->posed, get_scene (self)->name, get_scene (self)->caption);
      job->posed->view.hidden = get_scene (self)->view.hidden;
      commit (self, job->posed, FALSE);
    }
  show_challenge (self);
  say (self, job->error != NULL ? job->error->message : "");
}

static void
free_posing (gpointer data)
{
  Posing *job = data;

  pt_scene_unref (job->scene);
  g_clear_pointer (&job->posed, pt_scene_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
on_kind_chosen (PtSceneForm *self)
{
  static const PtJobKind kind = { pose, NULL, on_posed, free_posing };
  guint chosen = gtk_drop_down_get_selected (self->kind);
  g_autoptr (PtScene) scene = NULL;

  if (self->syncing || self->document == NULL)
    return;
  scene = pt_scene_copy (get_scene (self));
  if (chosen > 0)
    {
      Posing job = { g_steal_pointer (&scene), NULL, chosen - 1 };

      say (self, _ ("Checking that it has an answer…"));
      pt_job_start (&self->job, &kind, g_memdup2 (&job, sizeof job), self);
      return;
    }
  pt_job_abandon (&self->job);
  if (scene->contents->challenge != NULL)
    {
      pt_scene_set_challenge (scene, NULL);
      commit (self, scene, FALSE);
    }
  show_challenge (self);
  say (self, "");
}

static void
pt_scene_form_dispose (GObject *object)
{
  PtSceneForm *self = PT_SCENE_FORM (object);

  self->syncing = TRUE;
  pt_job_abandon (&self->job);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (pt_scene_form_parent_class)->dispose (object);
}

static void
pt_scene_form_class_init (PtSceneFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pt_scene_form_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/partita/Partita/ui/scenes/pt-scene-form.ui");
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, name);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, caption);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, parts_grid);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, kind);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, remark);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, challenge_box);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, instructions);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, hint);
  gtk_widget_class_bind_template_child (widget_class, PtSceneForm, conclusion);
  gtk_widget_class_bind_template_callback (widget_class, on_words_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_challenge_words_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
}

static void
pt_scene_form_init (PtSceneForm *self)
{
  static const char *const part_names[PT_N_PARTS] = {
    N_ ("Answers"), N_ ("Question"), N_ ("Verdict"), N_ ("Bars"), N_ ("Time limit"), N_ ("Curve"),
  };
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), PT_MAX_SCENE_NAME);

  for (int i = 0; i < PT_N_PARTS; i++)
    {
      self->parts[i] = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ (part_names[i])));
      g_signal_connect_swapped (self->parts[i], "toggled", G_CALLBACK (on_part_toggled), self);
      gtk_grid_attach (self->parts_grid, GTK_WIDGET (self->parts[i]), i % 3, i / 3, 1, 1);
    }

  gtk_string_list_append (kinds, _ ("No challenge"));
  for (PtChallengeKind kind = 0; kind < PT_N_CHALLENGE_KINDS; kind++)
    gtk_string_list_append (kinds, pt_challenge_kind_get_name (kind));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (kinds));
  pt_fields_let_shrink (self->kind);
}

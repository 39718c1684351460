#include "workspace/learning/pt-course.h"

struct _PtCourse
{
  GObject parent_instance;

  PtLecture *lecture;
  guint32 reached[PT_N_LESSONS];

  /* The last lesson that was ready. Its document, if it is opened, shares its scenes. */
  guint lesson;
  PtContents *contents;
};

enum
{
  PROP_PROGRESS = 1,
};

G_DEFINE_FINAL_TYPE (PtCourse, pt_course, G_TYPE_OBJECT)

static guint ready_signal;

void
pt_course_start (PtCourse *self, guint lesson)
{
  g_return_if_fail (lesson < PT_N_LESSONS);

  g_clear_pointer (&self->contents, pt_contents_unref);
  self->lesson = lesson;
  self->contents = pt_lesson_load (lesson);
  g_signal_emit (self, ready_signal, 0, self->contents);
}

guint
pt_course_get_lesson (PtCourse *self)
{
  PtDocument *document = pt_lecture_get_document (self->lecture);

  return self->contents != NULL && pt_document_get_n_scenes (document) > 0 &&
                 pt_document_get_scene (document, 0) == pt_contents_get_scene (self->contents, 0)
             ? self->lesson
             : PT_NONE;
}

void
pt_course_release (PtCourse *self)
{
  if (pt_course_get_lesson (self) != PT_NONE)
    g_clear_pointer (&self->contents, pt_contents_unref);
}

guint
pt_course_get_reached (PtCourse *self, guint lesson)
{
  return self->reached[lesson];
}

guint
pt_course_get_opening_scene (PtCourse *self)
{
  guint lesson = pt_course_get_lesson (self);
  guint reached = lesson != PT_NONE ? self->reached[lesson] : 0;

  return reached > 0 && reached < pt_contents_get_n_scenes (self->contents) ? reached - 1 : 0;
}

static void
on_shown (PtCourse *self)
{
  guint lesson = pt_course_get_lesson (self);
  guint position = pt_lecture_get_position (self->lecture);

  if (lesson == PT_NONE || position == PT_NONE || position < self->reached[lesson])
    return;
  self->reached[lesson] = position + 1;
  g_object_notify (G_OBJECT (self), "progress");
}

static void
pt_course_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PtCourse *self = PT_COURSE (object);
  GVariantBuilder progress;

  g_variant_builder_init (&progress, G_VARIANT_TYPE ("a{su}"));
  for (guint i = 0; i < PT_N_LESSONS; i++)
    if (self->reached[i] > 0)
      g_variant_builder_add (&progress, "{su}", pt_lesson_get_id (i), self->reached[i]);
  g_value_set_variant (value, g_variant_builder_end (&progress));
}

static void
pt_course_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PtCourse *self = PT_COURSE (object);

  for (guint i = 0; i < PT_N_LESSONS; i++)
    if (!g_variant_lookup (g_value_get_variant (value), pt_lesson_get_id (i), "u",
                           &self->reached[i]))
      self->reached[i] = 0;
}

static void
pt_course_finalize (GObject *object)
{
  g_clear_pointer (&PT_COURSE (object)->contents, pt_contents_unref);

  G_OBJECT_CLASS (pt_course_parent_class)->finalize (object);
}

static void
pt_course_class_init (PtCourseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pt_course_get_property;
  object_class->set_property = pt_course_set_property;
  object_class->finalize = pt_course_finalize;

  g_object_class_install_property (
      object_class, PROP_PROGRESS,
      g_param_spec_variant ("progress", NULL, NULL, G_VARIANT_TYPE ("a{su}"),
                            g_variant_new ("a{su}", NULL),
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  ready_signal = g_signal_new ("ready", PT_TYPE_COURSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
pt_course_init (PtCourse *self)
{
}

PtCourse *
pt_course_new (PtLecture *lecture)
{
  PtCourse *self = g_object_new (PT_TYPE_COURSE, NULL);

  self->lecture = lecture;
  g_signal_connect_object (lecture, "shown", G_CALLBACK (on_shown), self, G_CONNECT_SWAPPED);
  return self;
}

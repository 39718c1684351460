#include "support/pt-test-folder.h"
#include "teach/homework/pt-class-list.h"
#include "teach/homework/pt-homework.h"

static GArray *
read_list (const char *text)
{
  g_auto (GStrv) notices = NULL;

  return pt_class_list_read (text, &notices, NULL);
}

static void
test_a_list_reads_back_as_it_is_shown (void)
{
  static const char *const lists[] = {
    "Li, Mei\nAda Quill\n",
    "Name;Email;Group\nLi, Mei;m@x;A, B, C\n\"#1 \"\"Ada\"\"\";;\n;b@x;\n",
    "a@x\nb@x\n",
    "Student,ID,SIS User ID,SIS Login ID,Section\n\"Li, Mei\",5,7000,m,A\nAda,6,,a@x,A\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GArray) students = read_list (lists[i]);
      g_autofree char *text = pt_class_list_write (students);
      g_autoptr (GArray) again = read_list (text);

      g_assert_cmpuint (again->len, ==, students->len);
      for (guint s = 0; s < students->len; s++)
        {
          const PtStudent *a = &g_array_index (students, PtStudent, s);
          const PtStudent *b = &g_array_index (again, PtStudent, s);

          g_assert_cmpstr (a->name, ==, b->name);
          for (guint d = 0; d < PT_STUDENT_N_DETAILS; d++)
            g_assert_cmpstr (a->details[d], ==, b->details[d]);
        }
    }
}

typedef struct
{
  PtCounters *counters;
  GCancellable *cancellable;
} Stopper;

static gpointer
stop_halfway (gpointer data)
{
  Stopper *self = data;

  while (pt_homework_get_progress (self->counters) < 0.34)
    g_usleep (100);
  g_cancellable_cancel (self->cancellable);
  return NULL;
}

/* The class is so large that saving it outlasts any delay of the other thread. */
static void
test_stop_leaves_the_folder_empty (void)
{
  g_autoptr (GArray) students = pt_students_new ();
  g_autoptr (PtAssignment) assignment = pt_assignment_new (1);
  g_autoptr (PtCounters) counters = pt_counters_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TestFolder) path = test_folder_new ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (PtHomework) homework = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = NULL;
  Stopper stopper = { counters, cancellable };
  GThread *thread;

  g_array_set_size (students, 500);
  assignment->size = PT_HOMEWORK_MIN_SIZE;
  homework = pt_homework_create (assignment, students, NULL, counters, NULL, NULL);
  thread = g_thread_new ("stop", stop_halfway, &stopper);
  pt_homework_save (homework, folder, FALSE, counters, cancellable, &error);
  g_thread_join (thread);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  dir = g_dir_open (path, 0, NULL);
  g_assert_null (g_dir_read_name (dir));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setting/list", test_a_list_reads_back_as_it_is_shown);
  g_test_add_func ("/setting/stop", test_stop_leaves_the_folder_empty);
  return g_test_run ();
}

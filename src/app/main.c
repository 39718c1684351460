#include "app/pt-application.h"
#include "base/platform/pt-platform.h"
#include "base/pt-i18n.h"
#include "base/pt-job.h"
#include "workspace/saving/pt-saver.h"

int
main (int argc, char **argv)
{
  g_autoptr (PtApplication) application = NULL;
  int status;

  pt_platform_init ();
  pt_platform_before_termination (pt_saver_flush_all);
  pt_i18n_init ();
  application = pt_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  pt_job_wait_for_all ();
  return status;
}

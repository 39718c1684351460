catalogues = i18n.gettext('partita', preset: 'glib')[0]

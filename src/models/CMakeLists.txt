parlour_add_layer(models
    USES parlour_resources parlour_roster parlour_storage Qt6::Concurrent
    PRECOMPILE <QAbstractTableModel> <QCoreApplication> <QDateTime> <QFutureWatcher> <QLocale> <QSqlQuery> <QVariant>)

parlour_add_layer(storage
    USES parlour_core parlour_rules Qt6::Sql
    PRECOMPILE <QCoreApplication> <QDateTime> <QSqlDatabase> <QSqlQuery> <QVariant>)

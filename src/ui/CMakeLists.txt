parlour_add_layer(ui
    USES parlour_models Qt6::Svg Qt6::Widgets
    PRECOMPILE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFutureWatcher> <QHeaderView> <QLabel> <QLineEdit>
               <QPainter> <QPainterPath> <QPushButton> <QSettings> <QSpinBox> <QSqlQuery> <QTableView> <QPlainTextEdit>
               <QVariantAnimation> <QtEvents>)

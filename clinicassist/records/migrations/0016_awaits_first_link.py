from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('records', '0015_mark_key'),
    ]

    operations = [
        migrations.AddField(
            model_name='patientaccess',
            name='awaits_first_link',
            field=models.BooleanField(db_default=False, default=False, help_text='It is closed only because it was never opened.'),
        ),
        migrations.AlterField(
            model_name='patientaccess',
            name='revoked_at',
            field=models.DateTimeField(help_text='While it is set, the record is closed to them.', null=True),
        ),
    ]

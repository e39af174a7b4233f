from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('agents', '0003_withheld_chats'),
    ]

    operations = [
        migrations.AddField(
            model_name='conversation',
            name='is_writer_in_doubt',
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AlterField(
            model_name='conversation',
            name='is_withheld',
            field=models.BooleanField(db_default=False, default=False, help_text="It may hold another person's words or details, so only the clinic reads it."),
        ),
    ]

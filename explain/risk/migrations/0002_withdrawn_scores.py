import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('risk', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='explanation',
            name='replaced_by',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='risk.explanation'),
        ),
        migrations.AddField(
            model_name='explanation',
            name='withdrawn_at',
            field=models.DateTimeField(help_text='From then on it is kept only for audit.', null=True),
        ),
    ]
